name: instance
slots:
  - name: name
    type: slug
    group: 1
    ask: What should the instance be called?
  - name: purpose
    group: 1
    ask: What is it for?
  - name: allowed_repos
    list: true
    group: 2
    ask: Which repositories may it work in?
  - name: enabled_channels
    type: choice
    list: true
    options: [slack, telegram, web]
    group: 3
    ask: Which channels should it use?
