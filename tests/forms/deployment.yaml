name: deployment
triggers: [roll out a service, ship to staging]
approvers: [lead]
slots:
  - {name: service, type: slug, group: 1, ask: Which service?}
  - {name: replicas, type: number, group: 1, ask: How many replicas?}
  - {name: public, type: boolean, group: 2, label: Open to the internet, ask: Is it open to the internet?}
  - {name: tier, type: choice, options: [small, large, extra large], group: 3, ask: Which tier?}
  - {name: region, type: choice, options: [eu, us], default: eu}
