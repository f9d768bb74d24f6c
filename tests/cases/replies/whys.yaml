cases:
  - name: clean
    call: parse_whys
    args:
      reply: |-
        Title: Keep cart contents after sign-in

        Classification: defect - Items vanish from a cart that used to persist.

        5 Whys:
        1. The cart is empty after sign-in.
        2. Sign-in creates a new session.
        3. The cart is stored on the session.
        4. Guests have no other identity.
        5. Guest checkout was added late.

        Root Need: Shoppers must not lose their selection.

        Description:
        Merge the guest cart into the account cart at sign-in.
    expect:
      ok: true
      value:
        title: Keep cart contents after sign-in
        classification: defect
        classification_reason: Items vanish from a cart that used to persist.
        clarity: null
        whys:
          - {question: null, answer: The cart is empty after sign-in.}
          - {question: null, answer: Sign-in creates a new session.}
          - {question: null, answer: The cart is stored on the session.}
          - {question: null, answer: Guests have no other identity.}
          - {question: null, answer: Guest checkout was added late.}
        root_need: Shoppers must not lose their selection.
        description: Merge the guest cart into the account cart at sign-in.
      warnings: []

  - name: only two
    call: parse_whys
    args:
      reply: |-
        Title: Add search to the help centre

        Classification: feature - There is no search today.

        5 Whys:
        1. People cannot find articles.
        2. The index has grown too long.

        Root Need: People need answers without contacting support.

        Description:
        Add a search box above the article list.
    expect:
      ok: true
      value:
        title: Add search to the help centre
        classification: feature
        classification_reason: There is no search today.
        clarity: null
        whys:
          - {question: null, answer: People cannot find articles.}
          - {question: null, answer: The index has grown too long.}
        root_need: People need answers without contacting support.
        description: Add a search box above the article list.
      warnings: [{code: too_few_whys}]

  - name: three then remark
    call: parse_whys
    args:
      reply: |-
        Title: Explain the storage quota
        Classification: question - The user asks how it is counted.
        5 Whys:
        1. Why ask? The usage figure looks too high.
        2. Why too high? Deleted files are counted.
        3. Why counted? They stay in the bin for a month.

        (Whys 4 and 5 are not needed, the cause is clear.)

        Root Need: Users need to see what takes up space.
        Description:
        Document how the bin affects the quota.
    expect:
      ok: true
      value:
        title: Explain the storage quota
        classification: question
        classification_reason: The user asks how it is counted.
        clarity: null
        whys:
          - {question: "Why ask?", answer: The usage figure looks too high.}
          - {question: "Why too high?", answer: Deleted files are counted.}
          - {question: "Why counted?", answer: They stay in the bin for a month.}
        root_need: Users need to see what takes up space.
        description: Document how the bin affects the quota.
      warnings: [{code: too_few_whys}]

  - name: bold labels colon inside
    call: parse_whys
    args:
      reply: |-
        **Title:** Stop duplicate welcome emails

        **Classification:** defect - One sign-up sends two emails.

        **5 Whys:**
        1. Two jobs are queued.
        2. The form posts twice.
        3. The button stays enabled.
        4. There is no pending state.
        5. The form predates the shared button.

        **Root Need:** One action must have one effect.

        **Description:**
        Disable the button while the form is sending.
    expect:
      ok: true
      value:
        title: Stop duplicate welcome emails
        classification: defect
        classification_reason: One sign-up sends two emails.
        clarity: null
        whys:
          - {question: null, answer: Two jobs are queued.}
          - {question: null, answer: The form posts twice.}
          - {question: null, answer: The button stays enabled.}
          - {question: null, answer: There is no pending state.}
          - {question: null, answer: The form predates the shared button.}
        root_need: One action must have one effect.
        description: Disable the button while the form is sending.
      warnings: []

  - name: bold colon outside and numbers
    call: parse_whys
    args:
      reply: |-
        **Title**: Schedule reports

        **Classification**: **Feature** — reports can only be run by hand.

        **5 Whys**:
        **1.** Managers run the same report weekly.
        **2.** They need it for a meeting.
        **3.** Staffing is set at that meeting.
        **4.** Demand changes every week.
        **5.** Orders are seasonal.

        **Root Need**: Managers need current figures without effort.

        **Description**: Let a report be sent on a schedule.
    expect:
      ok: true
      value:
        title: Schedule reports
        classification: feature
        classification_reason: reports can only be run by hand.
        clarity: null
        whys:
          - {question: null, answer: Managers run the same report weekly.}
          - {question: null, answer: They need it for a meeting.}
          - {question: null, answer: Staffing is set at that meeting.}
          - {question: null, answer: Demand changes every week.}
          - {question: null, answer: Orders are seasonal.}
        root_need: Managers need current figures without effort.
        description: Let a report be sent on a schedule.
      warnings: []

  - name: headings value below
    call: parse_whys
    args:
      reply: |-
        ## Title
        Fix blurry thumbnails

        ## Classification
        defect - Thumbnails are stretched.

        ## 5 Whys
        1. The image is scaled up.
        2. Only a small size is stored.
        3. The size was picked for old screens.
        4. Nobody reviewed it since.
        5. Image settings have no owner.

        ## Root Need
        Products must look sharp on every screen.

        ## Description
        Store a second, larger thumbnail.
    expect:
      ok: true
      value:
        title: Fix blurry thumbnails
        classification: defect
        classification_reason: Thumbnails are stretched.
        clarity: null
        whys:
          - {question: null, answer: The image is scaled up.}
          - {question: null, answer: Only a small size is stored.}
          - {question: null, answer: The size was picked for old screens.}
          - {question: null, answer: Nobody reviewed it since.}
          - {question: null, answer: Image settings have no owner.}
        root_need: Products must look sharp on every screen.
        description: Store a second, larger thumbnail.
      warnings: []

  - name: headings with colons
    call: parse_whys
    args:
      reply: |-
        Here is my analysis.

        # Title: Bulk edit for tags

        ### Classification: feature - Tags are edited one at a time.

        ---

        ### Five Whys Analysis:
        1. Retagging takes hours.
        2. Each item is opened separately.
        3. The list has no selection.
        4. It was built for reading only.
        5. Catalogues used to be small.

        ---

        ### Root Need: Editors must be able to reorganise large catalogues.

        ### Description:
        Add multi-select and a tag action to the list.
    expect:
      ok: true
      value:
        title: Bulk edit for tags
        classification: feature
        classification_reason: Tags are edited one at a time.
        clarity: null
        whys:
          - {question: null, answer: Retagging takes hours.}
          - {question: null, answer: Each item is opened separately.}
          - {question: null, answer: The list has no selection.}
          - {question: null, answer: It was built for reading only.}
          - {question: null, answer: Catalogues used to be small.}
        root_need: Editors must be able to reorganise large catalogues.
        description: Add multi-select and a tag action to the list.
      warnings: []

  - name: why n colon
    call: parse_whys
    args:
      reply: |-
        Title: Retry failed webhooks
        Classification: feature - Failed deliveries are dropped.

        5 Whys:
        Why 1: Partners miss events.
        Why 2: A delivery is tried once.
        Why 3: The sender keeps no state.
        Why 4: It began as a prototype.
        Why 5: Reliability was never specified.

        Root Need: Partners must receive every event.

        Description:
        Retry with growing delays for one day.
    expect:
      ok: true
      value:
        title: Retry failed webhooks
        classification: feature
        classification_reason: Failed deliveries are dropped.
        clarity: null
        whys:
          - {question: null, answer: Partners miss events.}
          - {question: null, answer: A delivery is tried once.}
          - {question: null, answer: The sender keeps no state.}
          - {question: null, answer: It began as a prototype.}
          - {question: null, answer: Reliability was never specified.}
        root_need: Partners must receive every event.
        description: Retry with growing delays for one day.
      warnings: []

  - name: why hash n no section label
    call: parse_whys
    args:
      reply: |-
        Title: Correct the week number

        Classification: defect - The first week of January is shown as 53.

        **Why #1** - The wrong year is paired with the week.
        **Why #2** - The calendar year is used.
        **Why #3** - The format string was copied.
        **Why #4** - No helper exists for weeks.
        **Why #5** - Dates are formatted ad hoc.

        Root Need: Dates must be formatted one way everywhere.

        Description:
        Add a shared week formatter.
    expect:
      ok: true
      value:
        title: Correct the week number
        classification: defect
        classification_reason: The first week of January is shown as 53.
        clarity: null
        whys:
          - {question: null, answer: The wrong year is paired with the week.}
          - {question: null, answer: The calendar year is used.}
          - {question: null, answer: The format string was copied.}
          - {question: null, answer: No helper exists for weeks.}
          - {question: null, answer: Dates are formatted ad hoc.}
        root_need: Dates must be formatted one way everywhere.
        description: Add a shared week formatter.
      warnings: []

  - name: paren numbers
    call: parse_whys
    args:
      reply: |-
        Title: Remember the chosen language
        Classification: defect - The choice resets on each visit.
        5 Whys:
        1) The page opens in English.
        2) The choice is not read.
        3) The cookie has expired.
        4) It lasts for one session.
        5) The default was never changed.
        Root Need: Visitors should set a preference once.
        Description:
        Keep the language cookie for a year.
    expect:
      ok: true
      value:
        title: Remember the chosen language
        classification: defect
        classification_reason: The choice resets on each visit.
        clarity: null
        whys:
          - {question: null, answer: The page opens in English.}
          - {question: null, answer: The choice is not read.}
          - {question: null, answer: The cookie has expired.}
          - {question: null, answer: It lasts for one session.}
          - {question: null, answer: The default was never changed.}
        root_need: Visitors should set a preference once.
        description: Keep the language cookie for a year.
      warnings: []

  - name: dash bullets
    call: parse_whys
    args:
      reply: |-
        Title: Offer offline maps

        Classification: feature - Maps need a connection.

        5 Whys:
        - Drivers lose the route.
        - Tiles stop loading.
        - Rural roads have no signal.
        - Nothing is cached.
        - The app was designed for cities.

        Root Need: Drivers must be able to navigate anywhere.

        Description:
        Download tiles along the route:
        - before departure
        - on Wi-Fi only
    expect:
      ok: true
      value:
        title: Offer offline maps
        classification: feature
        classification_reason: Maps need a connection.
        clarity: null
        whys:
          - {question: null, answer: Drivers lose the route.}
          - {question: null, answer: Tiles stop loading.}
          - {question: null, answer: Rural roads have no signal.}
          - {question: null, answer: Nothing is cached.}
          - {question: null, answer: The app was designed for cities.}
        root_need: Drivers must be able to navigate anywhere.
        description: |-
          Download tiles along the route:
          - before departure
          - on Wi-Fi only
      warnings: []

  - name: blank lines between
    call: parse_whys
    args:
      reply: |-
        Title: Warn before leaving a draft

        Classification: feature - Nothing warns the writer today.

        5 Whys:

        1. Writers lose text.

        2. They close the tab by accident.

        3. No prompt appears.

        4. The editor does not track changes.

        5. Saving was assumed to be frequent.

        Root Need: Written work must be safe.

        Description:
        Prompt when there are unsaved changes.
    expect:
      ok: true
      value:
        title: Warn before leaving a draft
        classification: feature
        classification_reason: Nothing warns the writer today.
        clarity: null
        whys:
          - {question: null, answer: Writers lose text.}
          - {question: null, answer: They close the tab by accident.}
          - {question: null, answer: No prompt appears.}
          - {question: null, answer: The editor does not track changes.}
          - {question: null, answer: Saving was assumed to be frequent.}
        root_need: Written work must be safe.
        description: Prompt when there are unsaved changes.
      warnings: []

  - name: all numbered one
    call: parse_whys
    args:
      reply: |-
        Title: Shorten the cold start

        Classification: defect - Start-up takes twice as long as before.

        5 Whys:
        1. The first screen appears late.

        1. All plugins load first.

        1. Each plugin registers a menu.

        1. Menus are built eagerly.

        1. There is no lazy registration.

        Root Need: The app must be usable right away.

        Description:
        Load plugins after the first screen.
    expect:
      ok: true
      value:
        title: Shorten the cold start
        classification: defect
        classification_reason: Start-up takes twice as long as before.
        clarity: null
        whys:
          - {question: null, answer: The first screen appears late.}
          - {question: null, answer: All plugins load first.}
          - {question: null, answer: Each plugin registers a menu.}
          - {question: null, answer: Menus are built eagerly.}
          - {question: null, answer: There is no lazy registration.}
        root_need: The app must be usable right away.
        description: Load plugins after the first screen.
      warnings: []

  - name: indented continuations
    call: parse_whys
    args:
      reply: |-
        Title: Fix the stuck progress bar

        Classification: defect - The bar stops although the upload ends.

        5 Whys:
        1. Why does the bar stop?
           The last event never arrives.
        2. Why does it not arrive?
           The socket closes first.
        3. Why does it close first?
           The server ends it on completion.
        4. Why is that a problem?
           The buffer is not flushed.
        5. Why is it not flushed?
           Shutdown has no defined order.

        Root Need: People must know when an upload has finished.

        Description:
        Flush events before closing the socket.
    expect:
      ok: true
      value:
        title: Fix the stuck progress bar
        classification: defect
        classification_reason: The bar stops although the upload ends.
        clarity: null
        whys:
          - {question: "Why does the bar stop?", answer: The last event never arrives.}
          - {question: "Why does it not arrive?", answer: The socket closes first.}
          - {question: "Why does it close first?", answer: The server ends it on completion.}
          - {question: "Why is that a problem?", answer: The buffer is not flushed.}
          - {question: "Why is it not flushed?", answer: Shutdown has no defined order.}
        root_need: People must know when an upload has finished.
        description: Flush events before closing the socket.
      warnings: []

  - name: hard wrapped
    call: parse_whys
    args:
      reply: |-
        Title: Show delivery estimates

        Classification: feature - No date is shown before payment.

        5 Whys:
        1. Shoppers leave at checkout because they cannot tell
        when the parcel will come.
        2. The date is only worked out after the order has
        been paid for.
        3. The carrier is chosen late.
        4. Stock may be in either of
        2 warehouses.
        5. Stock is not reserved before payment.

        Root Need: Shoppers need to know the arrival date before they
        commit to a purchase.

        Description:
        Show a date range on the cart page.
    expect:
      ok: true
      value:
        title: Show delivery estimates
        classification: feature
        classification_reason: No date is shown before payment.
        clarity: null
        whys:
          - {question: null, answer: Shoppers leave at checkout because they cannot tell when the parcel will come.}
          - {question: null, answer: The date is only worked out after the order has been paid for.}
          - {question: null, answer: The carrier is chosen late.}
          - {question: null, answer: Stock may be in either of 2 warehouses.}
          - {question: null, answer: Stock is not reserved before payment.}
        root_need: Shoppers need to know the arrival date before they commit to a purchase.
        description: Show a date range on the cart page.
      warnings: []

  - name: question answer bullets
    call: parse_whys
    args:
      reply: |-
        Title: Unlock accounts automatically

        Classification: feature - Only support can unlock an account.

        5 Whys:
        1. First why
           - Question: Why do users call support?
           - Answer: Their account is locked.
        2. Second why
           - Question: Why is it locked?
           - Answer: They mistyped three times.
        3. Third why
           - Question: Why does it stay locked?
           - Answer: Locks never expire.
        4. Fourth why
           - Question: Why do they never expire?
           - Answer: No time is stored.
        5. Fifth why
           - Question: Why is no time stored?
           - Answer: The lock is a plain flag.

        Root Need: Users must regain access on their own.

        Description:
        Expire locks after fifteen minutes.
    expect:
      ok: true
      value:
        title: Unlock accounts automatically
        classification: feature
        classification_reason: Only support can unlock an account.
        clarity: null
        whys:
          - {question: "Why do users call support?", answer: Their account is locked.}
          - {question: "Why is it locked?", answer: They mistyped three times.}
          - {question: "Why does it stay locked?", answer: Locks never expire.}
          - {question: "Why do they never expire?", answer: No time is stored.}
          - {question: "Why is no time stored?", answer: The lock is a plain flag.}
        root_need: Users must regain access on their own.
        description: Expire locks after fifteen minutes.
      warnings: []

  - name: numbered sub items
    call: parse_whys
    args:
      reply: |-
        Title: Fix missing rows in exports

        Classification: defect - Exports hold fewer rows than the table.

        5 Whys:
        1. **Why are rows missing?**
            1. Paging skips some.
            2. Paging repeats others.
        2. **Why does paging skip?**
            - The sort order is unstable.
        3. **Why is it unstable?**
            - Many rows share a timestamp.

        Root Need: Exports must be complete.

        Description:
        Sort by timestamp and id.
    expect:
      ok: true
      value:
        title: Fix missing rows in exports
        classification: defect
        classification_reason: Exports hold fewer rows than the table.
        clarity: null
        whys:
          - {question: "Why are rows missing?", answer: Paging skips some. Paging repeats others.}
          - {question: "Why does paging skip?", answer: The sort order is unstable.}
          - {question: "Why is it unstable?", answer: Many rows share a timestamp.}
        root_need: Exports must be complete.
        description: Sort by timestamp and id.
      warnings: [{code: too_few_whys}]

  - name: description steps after five
    call: parse_whys
    args:
      reply: |-
        Title: Add an audit trail

        Classification: feature - Changes are not recorded.

        5 Whys:
        1. Nobody knows who changed a price.
        2. Only the latest value is kept.
        3. The table has no history.
        4. Prices rarely changed at first.
        5. One person used to own them.

        Root Need: Changes must be traceable to a person.

        Description:
        Record each change in three steps:
        1. Store the old value.
        2. Store the author.
        3. Show both on the item page.
    expect:
      ok: true
      value:
        title: Add an audit trail
        classification: feature
        classification_reason: Changes are not recorded.
        clarity: null
        whys:
          - {question: null, answer: Nobody knows who changed a price.}
          - {question: null, answer: Only the latest value is kept.}
          - {question: null, answer: The table has no history.}
          - {question: null, answer: Prices rarely changed at first.}
          - {question: null, answer: One person used to own them.}
        root_need: Changes must be traceable to a person.
        description: |-
          Record each change in three steps:
          1. Store the old value.
          2. Store the author.
          3. Show both on the item page.
      warnings: []

  - name: description continues numbering
    call: parse_whys
    args:
      reply: |-
        Title: Fix the broken invite link

        Classification: defect - The link opens an error page.

        5 Whys:
        1. The token is rejected.
        2. The mail client cuts it short.
        3. The link is too long.

        Root Need: Invited people must be able to join.

        Description:
        Two follow-up tasks come out of this.
        4. Use shorter tokens.
        5. Add a test for link length.
    expect:
      ok: true
      value:
        title: Fix the broken invite link
        classification: defect
        classification_reason: The link opens an error page.
        clarity: null
        whys:
          - {question: null, answer: The token is rejected.}
          - {question: null, answer: The mail client cuts it short.}
          - {question: null, answer: The link is too long.}
        root_need: Invited people must be able to join.
        description: |-
          Two follow-up tasks come out of this.
          4. Use shorter tokens.
          5. Add a test for link length.
      warnings: [{code: too_few_whys}]

  - name: version numbers inside
    call: parse_whys
    args:
      reply: |-
        Title: Support schema 2.1 imports

        Classification: feature - Only 1.9 files are accepted.

        5 Whys:
        1. Files are now written by version 2. That version renamed a column.
        2. The importer checks for 1.9 exactly.
        3. See step 4. It reads columns by position.
        4. Names were optional before 2.0.

        Root Need: Imports must keep working as suppliers upgrade.

        Description:
        Read columns by name.
    expect:
      ok: true
      value:
        title: Support schema 2.1 imports
        classification: feature
        classification_reason: Only 1.9 files are accepted.
        clarity: null
        whys:
          - {question: null, answer: Files are now written by version 2. That version renamed a column.}
          - {question: null, answer: The importer checks for 1.9 exactly.}
          - {question: null, answer: See step 4. It reads columns by position.}
          - {question: null, answer: Names were optional before 2.0.}
        root_need: Imports must keep working as suppliers upgrade.
        description: Read columns by name.
      warnings: [{code: too_few_whys}]

  - name: wrapped line starts with decimal
    call: parse_whys
    args:
      reply: |-
        Title: Speed up the product page
        Classification: defect - It misses the load time target.
        5 Whys:
        1. The page takes about
        3.5 seconds to load.
        2. Reviews are fetched first.
        3. They share one query with the price.
        Root Need: Shoppers must see the price quickly.
        Description:
        Load reviews separately.
    expect:
      ok: true
      value:
        title: Speed up the product page
        classification: defect
        classification_reason: It misses the load time target.
        clarity: null
        whys:
          - {question: null, answer: The page takes about 3.5 seconds to load.}
          - {question: null, answer: Reviews are fetched first.}
          - {question: null, answer: They share one query with the price.}
        root_need: Shoppers must see the price quickly.
        description: Load reviews separately.
      warnings: [{code: too_few_whys}]

  - name: padded with repeats
    call: parse_whys
    args:
      reply: |-
        Title: Fix the clipped menu

        Classification: defect - The last entry cannot be reached.

        5 Whys:
        1. The menu is taller than the screen.
        2. It does not scroll.
        3. Small screens were not tested.
        4. Small screens were not tested.
        5. Small screens were not tested.

        Root Need: Every action must be reachable on a phone.

        Description:
        Let the menu scroll.
    expect:
      ok: true
      value:
        title: Fix the clipped menu
        classification: defect
        classification_reason: The last entry cannot be reached.
        clarity: null
        whys:
          - {question: null, answer: The menu is taller than the screen.}
          - {question: null, answer: It does not scroll.}
          - {question: null, answer: Small screens were not tested.}
        root_need: Every action must be reachable on a phone.
        description: Let the menu scroll.
      warnings: [{code: too_few_whys}]

  - name: list printed twice
    call: parse_whys
    args:
      reply: |-
        Title: Add keyboard shortcuts

        Classification: feature - Everything needs the mouse.

        5 Whys:
        1. Agents are slow to close tickets.
        2. Each ticket takes six clicks.
        3. Actions are hidden in menus.
        4. The toolbar is full.
        5. Every team added a button.

        5 Whys:
        1. Agents are slow to close tickets.
        2. Each ticket takes six clicks.
        3. Actions are hidden in menus.
        4. The toolbar is full.
        5. Every team added a button.

        Root Need: Frequent actions must be quick.

        Description:
        Bind the common actions to keys.
    expect:
      ok: true
      value:
        title: Add keyboard shortcuts
        classification: feature
        classification_reason: Everything needs the mouse.
        clarity: null
        whys:
          - {question: null, answer: Agents are slow to close tickets.}
          - {question: null, answer: Each ticket takes six clicks.}
          - {question: null, answer: Actions are hidden in menus.}
          - {question: null, answer: The toolbar is full.}
          - {question: null, answer: Every team added a button.}
        root_need: Frequent actions must be quick.
        description: Bind the common actions to keys.
      warnings: []

  - name: placeholders left
    call: parse_whys
    args:
      reply: |-
        Title: Fix the wrong tax rate

        Classification: defect - Books are taxed at the full rate.

        5 Whys:
        1. Books have no tax class.
        2. The import leaves it blank.
        3. <why>
        4. <why>
        5. <why>

        Root Need: Customers must be charged the right tax.

        Description:
        Set the tax class during import.
    expect:
      ok: true
      value:
        title: Fix the wrong tax rate
        classification: defect
        classification_reason: Books are taxed at the full rate.
        clarity: null
        whys:
          - {question: null, answer: Books have no tax class.}
          - {question: null, answer: The import leaves it blank.}
        root_need: Customers must be charged the right tax.
        description: Set the tax class during import.
      warnings: [{code: too_few_whys}]

  - name: filler and real angle brackets
    call: parse_whys
    args:
      reply: |-
        Title: Render <br> in notes

        Classification: defect - The tag is shown as text.

        5 Whys:
        1. <br> is escaped on output.
        2. Notes are treated as plain text.
        3. Old notes were saved as HTML.
        4. ...
        5. N/A

        Root Need: Old notes must stay readable.

        Description:
        Convert old notes to plain text once.
    expect:
      ok: true
      value:
        title: Render <br> in notes
        classification: defect
        classification_reason: The tag is shown as text.
        clarity: null
        whys:
          - {question: null, answer: "<br> is escaped on output."}
          - {question: null, answer: Notes are treated as plain text.}
          - {question: null, answer: Old notes were saved as HTML.}
        root_need: Old notes must stay readable.
        description: Convert old notes to plain text once.
      warnings: [{code: too_few_whys}]

  - name: six
    call: parse_whys
    args:
      reply: |-
        Title: Stop the nightly job overlapping

        Classification: defect - Two runs write at once.

        5 Whys:
        1. Rows are written twice.
        2. Two runs overlap.
        3. A run now takes over a day.
        4. It rereads all history.
        5. It keeps no checkpoint.
        6. Data volume was never planned for.

        Root Need: Each record must be processed once.

        Description:
        Add a checkpoint and a lock.
    expect:
      ok: true
      value:
        title: Stop the nightly job overlapping
        classification: defect
        classification_reason: Two runs write at once.
        clarity: null
        whys:
          - {question: null, answer: Rows are written twice.}
          - {question: null, answer: Two runs overlap.}
          - {question: null, answer: A run now takes over a day.}
          - {question: null, answer: It rereads all history.}
          - {question: null, answer: It keeps no checkpoint.}
          - {question: null, answer: Data volume was never planned for.}
        root_need: Each record must be processed once.
        description: Add a checkpoint and a lock.
      warnings: [{code: too_many_whys}]

  - name: seven crlf
    call: parse_whys
    args:
      reply: "\
        Title: Add shared folders\r\n\
        Classification: Feature - files can only be shared singly.\r\n\
        5 Whys:\r\n\
        1. Teams share files one by one.\r\n\
        2. Folders are private.\r\n\
        3. Rights are set per file.\r\n\
        4. Folders are only labels.\r\n\
        5. Storage is flat.\r\n\
        6. It was built for one person.\r\n\
        7. Teams were not the first market.\r\n\
        Root Need: Teams need one place for their work.\r\n\
        Description:\r\n\
        Let rights be set on a folder."
    expect:
      ok: true
      value:
        title: Add shared folders
        classification: feature
        classification_reason: files can only be shared singly.
        clarity: null
        whys:
          - {question: null, answer: Teams share files one by one.}
          - {question: null, answer: Folders are private.}
          - {question: null, answer: Rights are set per file.}
          - {question: null, answer: Folders are only labels.}
          - {question: null, answer: Storage is flat.}
          - {question: null, answer: It was built for one person.}
          - {question: null, answer: Teams were not the first market.}
        root_need: Teams need one place for their work.
        description: Let rights be set on a folder.
      warnings: [{code: too_many_whys}]

  - name: table numbered
    call: parse_whys
    args:
      reply: |-
        Title: Fix late reminders

        Classification: defect - Reminders arrive an hour late.

        5 Whys:

        | # | Why? | Because |
        |---|------|---------|
        | 1 | Why late? | The offset is wrong. |
        | 2 | Why wrong? | Summer time is ignored. |
        | 3 | Why ignored? | A fixed offset is stored. |
        | 4 | Why fixed? | The form asks for an offset. |
        | 5 | Why an offset? | Zones were thought too complex. |

        Root Need: Reminders must arrive at the local time chosen.

        Description:
        Store a named time zone.
    expect:
      ok: true
      value:
        title: Fix late reminders
        classification: defect
        classification_reason: Reminders arrive an hour late.
        clarity: null
        whys:
          - {question: "Why late?", answer: The offset is wrong.}
          - {question: "Why wrong?", answer: Summer time is ignored.}
          - {question: "Why ignored?", answer: A fixed offset is stored.}
          - {question: "Why fixed?", answer: The form asks for an offset.}
          - {question: "Why an offset?", answer: Zones were thought too complex.}
        root_need: Reminders must arrive at the local time chosen.
        description: Store a named time zone.
      warnings: []

  - name: table unnumbered
    call: parse_whys
    args:
      reply: |-
        Title: Add a print view

        Classification: feature - Pages print with menus and adverts.

        5 Whys:
        | Question | Answer |
        | :--- | :--- |
        | Why do cooks print recipes? | Screens get dirty. |
        | Why is the print poor? | It includes the whole page. |
        | Why the whole page? | There is no print style. |
        | Why no print style? | Printing was not measured. |

        Root Need: Cooks need a clean copy in the kitchen.

        Description:
        Add a print style sheet.
    expect:
      ok: true
      value:
        title: Add a print view
        classification: feature
        classification_reason: Pages print with menus and adverts.
        clarity: null
        whys:
          - {question: "Why do cooks print recipes?", answer: Screens get dirty.}
          - {question: "Why is the print poor?", answer: It includes the whole page.}
          - {question: "Why the whole page?", answer: There is no print style.}
          - {question: "Why no print style?", answer: Printing was not measured.}
        root_need: Cooks need a clean copy in the kitchen.
        description: Add a print style sheet.
      warnings: [{code: too_few_whys}]

  - name: think draft
    call: parse_whys
    args:
      reply: |-
        <think>
        Title: Add a logout timer
        Classification: feature - maybe
        5 Whys:
        1. Sessions stay open.
        Root Need: Unsure.
        Actually the timer exists and is broken.
        </think>
        Title: Repair the idle logout

        Classification: defect - The timer no longer fires, so this is not a feature.

        5 Whys:
        1. Sessions stay open.
        2. The timer keeps resetting.
        3. Polling counts as activity.
        4. All requests share one hook.
        5. Background calls are not marked.

        Root Need: Unattended screens must lock.

        Description:
        Ignore polling when measuring idleness.
    expect:
      ok: true
      value:
        title: Repair the idle logout
        classification: defect
        classification_reason: The timer no longer fires, so this is not a feature.
        clarity: null
        whys:
          - {question: null, answer: Sessions stay open.}
          - {question: null, answer: The timer keeps resetting.}
          - {question: null, answer: Polling counts as activity.}
          - {question: null, answer: All requests share one hook.}
          - {question: null, answer: Background calls are not marked.}
        root_need: Unattended screens must lock.
        description: Ignore polling when measuring idleness.
      warnings: []

  - name: template echoed
    call: parse_whys
    args:
      reply: |-
        Title: <one-line title>

        Classification: <defect|feature|question> - <reason>

        5 Whys:
        1. <why>
        2. <why>
        3. <why>
        4. <why>
        5. <why>

        Root Need: <root need>

        Description:
        <description>
    expect: {ok: false, problems: {$contains: {code: not_found}}}

  - name: refusal with list
    call: parse_whys
    args:
      reply: |-
        I can't run a 5 Whys analysis because the request is empty. Please send:
        1. What happened
        2. What you expected
    expect: {ok: false, problems: {$contains: {code: not_found}}}
