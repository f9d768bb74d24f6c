name: instance
# Slack member ids that may approve, besides whoever asked.
approvers: []
slots:
  - {name: name, type: slug, group: 1, ask: What should the instance be called?}
  - {name: purpose, group: 1, ask: What is it for?}
  - {name: repositories, list: true, group: 2, ask: Which repositories may it work in?}
  - {name: channels, type: choice, list: true, options: [slack, telegram, web], group: 3, ask: Which channels should it use?}
