id: reviews
terms: [rating, star rating, product review, customer review, testimonial, leave reviews, leave a review, add reviews, user review, rate the, rate their]
aims: [add, change]
examples:
  - Let customers rate what they bought
  - Show stars and written opinions on each listing
  - Guests score their stay afterwards
  - Add reviews to product pages
questions:
  - id: review_who
    unless: [verified]
    gap: choice
    importance: required
    header: Reviewers
    text: "Who can leave a review: only verified customers, or any signed-in user?"
    why: Open reviews are easy to fake.
    assumption: Verified customers leave one editable review for each item.
  - id: review_form
    unless: [star, thumbs]
    gap: choice
    header: Format
    text: "What does a review hold: a star rating, text, photos, or just thumbs up or down?"
    why: It decides how scores are averaged.
    assumption: A review is one to five stars with optional text.
  - id: review_publish
    unless: [moderation, approval]
    gap: boundary
    header: Moderation
    text: Are reviews published immediately or approved first, and can the owner reply?
    why: Approval needs someone to do it.
    assumption: Reviews appear at once, without replies, and admins can hide them.
