cases:
  - name: the best matches are the options
    call: questions
    args:
      text: Make the dashboard faster
      paths:
        - README.md
        - src/Dashboard.tsx
        - src/dashboard/chart.ts
        - src/Dashboard.test.tsx
        - src/useDashboardData.ts
        - src/cart.ts
        - src/dashboard/a,b.ts
    expect:
      $contains:
        id: target
        type: checkbox
        options:
          - {label: src/Dashboard.tsx}
          - {label: src/useDashboardData.ts}
          - {label: src/dashboard/chart.ts}
          - {label: src/Dashboard.test.tsx}

  - name: one match comes with its folder
    call: questions
    args:
      text: Make the cart faster
      paths:
        - README.md
        - src/Dashboard.tsx
        - src/dashboard/chart.ts
        - src/Dashboard.test.tsx
        - src/useDashboardData.ts
        - src/cart.ts
        - src/dashboard/a,b.ts
    expect: {$contains: {id: target, options: [{label: src/cart.ts}, {label: src/}]}}

  - name: part of a word is no match
    call: questions
    args: {text: Make the cart faster, paths: [src/cartography.ts, src/écart.ts]}
    expect: {$contains: {id: target, type: text, options: []}}

  - name: tests of any stack come after source
    call: questions
    args:
      text: Make the cart faster
      paths: [CartTest.java, e2e/cart.ts, Shop.UnitTests/Cart.cs, src/map/cart/view.ts, src/shop/cart/totals.ts]
    expect:
      $contains:
        id: target
        options:
          - {label: src/shop/cart/totals.ts}
          - {label: src/map/cart/view.ts}
          - {label: e2e/cart.ts}
          - {label: Shop.UnitTests/Cart.cs}

  - name: tests alone are not offered
    call: questions
    args: {text: Make the cart faster, paths: [tests/test_cart.py, src/basket.py]}
    expect: {$contains: {id: target, options: []}}
