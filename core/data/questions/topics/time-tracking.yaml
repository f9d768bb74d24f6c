id: time-tracking
terms: [time tracking, timesheet, time tracker, clock in, attendance, billable hours]
aims: [add, change]
examples:
  - Record how long I work on each project
  - Staff punch in and out of shifts
  - Log hours for payroll
  - Know how much time to bill a client
questions:
  - id: hours_entry
    gap: choice
    importance: required
    header: Entry
    text: Is time recorded with a start and stop timer, typed in afterwards, or both?
    why: Timers get left running.
    options:
      - { label: Both, description: Timer with corrections., recommended: true }
      - { label: Timer only, description: Exact times. }
      - { label: Typed in, description: A timesheet. }
    assumption: There is a timer, and entries can be corrected.
  - id: hours_use
    gap: outcome
    header: Used for
    text: Are the hours for billing, payroll or personal insight, and which totals are needed?
    why: Pay needs rates and rounding.
    assumption: Weekly totals are shown for each person, without rates.
  - id: hours_edit
    gap: boundary
    header: Approval
    text: Who can see or edit past entries, and must a manager approve them?
    why: Approved hours must be locked.
    assumption: People edit their own entries, and admins see all.
