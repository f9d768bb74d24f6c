id: bots
terms: [slack bot, discord bot, telegram bot, whatsapp bot, teams bot, slackbot, slack app, twitch bot]
aims: [add, change]
examples:
  - Write a bot for our Discord server
  - Reply to commands in a Telegram group
  - Answer when mentioned in a Slack channel
  - Auto-respond to WhatsApp messages
questions:
  - id: bot_commands
    gap: outcome
    importance: required
    header: Commands
    text: Which commands or messages should the bot handle, and what does it do for each?
    why: They are the bot's whole interface.
    assumption: The bot handles the one task named, plus a help command.
  - id: bot_trigger
    unless: [slash command, mention, mentioned]
    gap: choice
    header: Trigger
    text: Should it react to slash commands, to mentions or to every message?
    why: Reading everything needs wider permissions.
    options:
      - { label: Commands, description: Fewest permissions., recommended: true }
      - { label: Mentions and DMs, description: Conversational. }
      - { label: Every message, description: Reads whole channels. }
    assumption: The bot reacts only to commands.
  - id: bot_access
    unless: [admin, anyone, everyone]
    gap: boundary
    header: Who
    text: "Who may use it: anyone in any server or group, or only certain channels and roles?"
    why: Public bots need per-server settings and limits.
    assumption: The bot works only in the servers or chats listed in config.
  - id: bot_host
    gap: choice
    header: Hosting
    text: Where will the bot be hosted?
    why: A bot has to stay running.
    options:
      - { label: Our own server, description: Always on. }
      - { label: Serverless, description: Through webhooks. }
      - { label: On my machine, description: While it runs. }
    assumption: It runs as one process and keeps its data in SQLite.
