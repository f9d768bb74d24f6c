id: games
terms: [game, video game, browser game, platformer, arcade, pygame, godot, gdscript]
aims: [add]
examples:
  - Make a snake clone
  - Build tic tac toe or chess
  - A 2D space shooter
  - Create a puzzle to play on my phone
  - Write a text adventure
questions:
  - id: game_platform
    unless: [pygame, unity, godot, roblox, browser, html, javascript, unreal]
    gap: choice
    importance: required
    header: Platform
    text: Where should it run?
    why: Little carries over between engines.
    options:
      - { label: Browser, description: Nothing to install., recommended: true }
      - { label: Python, description: With Pygame. }
      - { label: Game engine, description: Unity or Godot. }
    assumption: The project's engine is used, or else JavaScript in a browser.
  - id: game_rules
    gap: outcome
    header: Rules
    text: How does a player win or lose?
    why: They define the first playable version.
    options:
      - { label: High score, description: Play until you fail. }
      - { label: Levels and lives, description: Clear every stage. }
      - { label: Beat an opponent, description: One side wins. }
      - { label: Endless sandbox, description: Nobody wins. }
    assumption: The genre's usual rules apply, in one level with a score and restart.
  - id: game_players
    unless: [multiplayer, single player, two player]
    gap: choice
    header: Players
    text: Who plays?
    why: Opponents need AI or networking.
    options:
      - { label: Single player, description: Against the game. }
      - { label: Against the computer, description: Needs an AI opponent. }
      - { label: Local multiplayer, description: On one device. }
      - { label: Online multiplayer, description: Needs a server. }
    assumption: One person plays, against the computer if needed.
  - id: game_look
    unless: [2d, 3d, ascii, text based]
    gap: choice
    header: Graphics
    text: What should the graphics be?
    why: Art can outweigh the code.
    options:
      - { label: Simple 2D shapes, description: No assets needed., recommended: true }
      - { label: Sprites, description: Such as pixel art. }
      - { label: 3D, description: Needs models. }
      - { label: Text only, description: In a terminal. }
    assumption: Simple 2D shapes are drawn, with no outside assets.
