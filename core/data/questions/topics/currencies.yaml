id: currencies
terms: [currency, currencies, multi currency, exchange rate]
aims: [add, change]
examples:
  - Show prices in euros and pounds
  - Let customers pay in their local money
questions:
  - id: fx_charge
    gap: choice
    importance: required
    header: Charged in
    text: Which currencies, and are they only displayed or also charged at checkout?
    why: Charging affects refunds and accounts.
    assumption: They are only displayed, and the base currency is charged.
  - id: fx_rates
    gap: choice
    header: Rates
    text: Are prices converted at live or daily exchange rates, or fixed for each currency?
    why: Rates need a source and rounding.
    assumption: Daily rates are used.
  - id: fx_pick
    gap: choice
    header: Choosing
    text: Is the currency detected from location, or selected by the user?
    why: Guesses can be wrong.
    assumption: People select it, and it is remembered.
