id: shipping
terms: [shipping, courier, shipment, delivery fee, postage, parcel]
aims: [add, change]
examples:
  - Work out what delivery costs at checkout
  - Print labels for packages
  - Offer pickup or home delivery
  - Send goods to customers abroad
questions:
  - id: ship_rates
    unless: [flat rate, free shipping]
    gap: choice
    importance: required
    header: Rates
    text: Is the shipping cost a flat rate, based on weight or distance, or quoted live?
    why: Live quotes need a carrier account.
    options:
      - { label: Flat rate, description: One price., recommended: true }
      - { label: Weight or distance, description: From a table. }
      - { label: Live quotes, description: From the carrier. }
    assumption: A flat rate is set in config.
  - id: ship_where
    gap: boundary
    header: Regions
    text: Which countries or regions do you deliver to, and is shipping free above a minimum order?
    why: Borders add customs and tax.
    assumption: Delivery is domestic only.
  - id: ship_carrier
    unless: [ups, fedex, dhl, usps]
    gap: choice
    header: Carrier
    text: Which carriers are used, and are labels and tracking numbers automatic or entered by hand?
    why: Each carrier is an integration.
    assumption: Staff enter the carrier and tracking number.
