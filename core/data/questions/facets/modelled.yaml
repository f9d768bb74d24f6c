id: modelled
terms: [data model, new field, a field, custom field, new column, a column, new entity, database schema, new table, additional field, new attribute]
aims: [add, change]
examples:
  - Add a status field to each record
  - Store a supplier with every product
  - Introduce a new type of object with its relations
  - Let an item belong to several groups
questions:
  - id: model_fields
    gap: outcome
    importance: required
    header: Fields
    text: Which fields and types does it have, and which are required, unique or given a default?
    why: Stored shapes are costly to change.
    assumption: New fields are optional.
  - id: model_existing
    gap: boundary
    header: Old data
    text: Should existing records be migrated and backfilled, or left empty?
    why: Old rows must still load.
    assumption: Existing records stay valid without it.
  - id: model_relations
    gap: choice
    header: Relations
    text: Is it linked to one parent or to many?
    why: It decides the keys and tables.
    assumption: It has one parent, which can't be deleted while in use.
