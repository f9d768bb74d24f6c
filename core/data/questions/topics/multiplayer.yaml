id: multiplayer
terms: [multiplayer, matchmaking, game lobby, co op, pvp, netcode]
aims: [add, change]
examples:
  - Play against friends online
  - Let two people share a match
  - Join a room with a code
  - Pair up players of similar skill
questions:
  - id: mp_mode
    gap: choice
    importance: required
    header: Mode
    text: Is play on one device or online, and in real time or turn by turn?
    why: Real time must hide network lag.
    assumption: Play is online at the game's existing pace, with the server deciding.
  - id: mp_join
    unless: [matchmaking, room code]
    gap: choice
    header: Joining
    text: How many players are in a match, and how do they find each other?
    why: Matchmaking needs queues and enough players.
    options:
      - { label: Room code, description: Shared with friends., recommended: true }
      - { label: Public lobby, description: Pick a match. }
      - { label: Matchmaking, description: Paired automatically. }
    assumption: Two players join by a room code.
  - id: mp_drop
    gap: boundary
    header: Disconnects
    text: "What happens when a player disconnects mid-game: can they rejoin, or do they forfeit?"
    why: Rejoining needs saved state.
    assumption: They have a minute to rejoin, and then forfeit.
