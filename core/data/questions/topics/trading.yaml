id: trading
terms: [trading, trading bot, backtest, backtesting, forex, stock market, trading strategy]
aims: [add, change]
examples:
  - Buy and sell crypto automatically
  - Signals from moving averages and RSI
  - Test my strategy on past prices
  - Watch share prices and my holdings
questions:
  - id: trade_mode
    unless: [backtest, paper]
    gap: choice
    importance: required
    header: Real money
    text: Should it place real orders, paper trade, or only analyse and backtest?
    why: Mistakes with live orders cost money.
    options:
      - { label: Analysis only, description: Signals and backtests., recommended: true }
      - { label: Paper trading, description: Simulated orders. }
      - { label: Live trading, description: Real money. }
    assumption: No real orders are placed.
  - id: trade_market
    unless: [binance, alpaca, coinbase, metatrader]
    gap: choice
    header: Market
    text: Which assets and timeframe, and from which exchange, broker or data source?
    why: Each has its own API.
    assumption: The project's data source is used, or else daily prices from a file.
  - id: trade_rules
    gap: outcome
    header: Strategy
    text: What are the entry and exit rules, position size and stop loss?
    why: They decide gains and losses.
    assumption: A simple example strategy is used, with its limits in config.
