id: maps
terms: [map view, google maps, geolocation, gps, store locator, mapbox, geocoding, interactive map, a map]
aims: [add, change]
examples:
  - Show our branches on a map
  - Find places near me
  - Directions and routes for drivers
  - See where the courier is right now
questions:
  - id: geo_use
    gap: outcome
    importance: required
    header: Purpose
    text: What should the map do?
    why: Each needs a different service.
    type: checkbox
    options:
      - { label: Show pins, description: Each opens details., recommended: true }
      - { label: Search nearby, description: Within a radius. }
      - { label: Give routes, description: With directions. }
      - { label: Track live positions, description: Updated as they move. }
    assumption: Places are shown as clickable pins.
  - id: geo_provider
    role: maps
    if_used: skip
    unless: [google, mapbox, leaflet, openstreetmap]
    gap: choice
    header: Provider
    text: Which map provider should be used?
    why: Prices and licences differ.
    options:
      - { label: OpenStreetMap, description: No key needed., recommended: true }
      - { label: Google Maps, description: Billed by use. }
      - { label: Mapbox, description: Custom styles. }
    assumption: The project's map provider is used, or else OpenStreetMap.
  - id: geo_source
    unless: [gps]
    gap: choice
    header: Locations
    text: Where do locations come from?
    why: GPS needs permission; addresses need geocoding.
    options:
      - { label: Existing data, description: Coordinates you have., recommended: true }
      - { label: The device's GPS, description: Needs permission. }
      - { label: Typed addresses, description: Needs geocoding. }
    assumption: Existing data is used, and nobody's position is stored.
