id: game-mechanics
terms: [game mechanic, enemy, enemies, npc, power up, boss fight, combat, loot, crafting]
aims: [add, change]
examples:
  - Give the player a double jump
  - Add weapons and health to my game
  - Monsters should chase the hero
  - Spawn harder waves each level
  - Collect coins and buy upgrades
questions:
  - id: mech_rules
    gap: outcome
    importance: required
    header: Behaviour
    text: How should it work in play, and what triggers it?
    why: Mechanics interact with existing rules.
    assumption: The simplest usual form is built, on the existing controls and rules.
  - id: mech_balance
    gap: measure
    header: Balance
    text: Which numbers should it start with, such as damage, speed, cost or cooldown?
    why: They set the difficulty.
    assumption: Modest values are kept together for tuning.
  - id: mech_assets
    gap: choice
    header: Assets
    text: Are there art, animations and sounds to use, or will placeholders do?
    why: Assets are separate work.
    assumption: Existing assets are reused, or else placeholders.
