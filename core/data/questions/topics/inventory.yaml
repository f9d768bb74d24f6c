id: inventory
terms: [inventory, stock level, out of stock, low stock, warehouse, sku]
aims: [add, change]
examples:
  - Know how many of each product we have left
  - Stop overselling
  - Warn when supplies run low
  - Keep count of materials and ingredients
questions:
  - id: stock_unit
    gap: outcome
    importance: required
    header: Counted by
    text: Is stock counted per product, variant or batch, and in one location or several?
    why: It sets the data model.
    assumption: Stock is counted for each product, in one location.
  - id: stock_moves
    gap: choice
    header: Updates
    text: "What changes the count: orders automatically, manual entry, or another system?"
    why: One source must be the truth.
    options:
      - { label: Orders, description: With manual corrections., recommended: true }
      - { label: Manual entry, description: Typed or scanned. }
      - { label: Another system, description: Synced in. }
    assumption: Orders reduce stock, and staff make logged adjustments.
  - id: stock_low
    gap: boundary
    header: Running low
    text: At what level is stock low, and are sales blocked or backordered at zero?
    why: It decides alerts and overselling.
    assumption: Each item has a low-stock threshold, and sales stop at zero.
