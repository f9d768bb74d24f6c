id: favourites
terms: [favourite, favorite, bookmark, wishlist, wish list, watchlist, save for later]
aims: [add, change]
examples:
  - Let people keep items they love
  - Star things to find them again
  - Pin the ones I use most
  - A heart button that builds my reading list
questions:
  - id: fav_store
    unless: [local storage]
    gap: choice
    importance: required
    header: Saved where
    text: Are saved items tied to an account across devices, or kept on this device?
    why: Accounts need sign-in and server storage.
    options:
      - { label: Account, description: On every device., recommended: true }
      - { label: This device, description: No sign-in needed. }
    assumption: They are saved to the account if there is one, or else locally.
  - id: fav_lists
    gap: outcome
    header: Lists
    text: What can be saved, and into one list or several named collections?
    why: Collections need their own screens.
    assumption: The main items are saved into one list, newest first.
  - id: fav_seen
    unless: [private, public]
    gap: boundary
    header: Visibility
    text: Is the list private, or can it be shared with others?
    why: Sharing needs links and access rules.
    assumption: The list is private.
