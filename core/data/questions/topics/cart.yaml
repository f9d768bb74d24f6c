id: cart
terms: [cart, basket, online store, online shop, ecommerce, e commerce, storefront]
aims: [add, change]
examples:
  - Build a shop to sell my products
  - Let shoppers buy several things at once
  - Sell handmade goods on the web
  - Keep items in the bag for later
questions:
  - id: cart_goods
    unless: [digital, physical]
    gap: outcome
    importance: required
    header: Products
    text: Are the products physical or digital, and do they have variants such as size?
    why: It decides shipping, stock and the catalogue.
    assumption: Physical products are sold, without variants.
  - id: cart_guest
    unless: [guest]
    gap: choice
    header: Guests
    text: Can people buy as guests, and is their cart saved between visits?
    why: Guest carts must merge at sign-in.
    assumption: Guests can buy, and the cart is kept between visits.
  - id: cart_pay
    role: payments
    if_used: skip
    unless: [stripe, paypal, cash]
    gap: choice
    header: Checkout
    text: "How do customers pay at checkout: by card through Stripe or PayPal, or on delivery or invoice?"
    why: Online payment needs a provider.
    assumption: The project's payment provider is used, or else Stripe in test mode.
