name: room booking
max_turns: 3
triggers: [book a meeting room, reserve a room]
slots:
  - {name: title, group: 1, label: Meeting title, ask: What is the meeting called?}
  - {name: seats, type: number, group: 2, ask: How many people?}
  - {name: office, type: choice, options: [Zürich, New York, York], group: 2, ask: In which office?}
  - {name: contact, pattern: '[^@\s]+@[^@\s]+\.[a-z]+', group: 3, ask: Whose e-mail address should we use?}
  - {name: catering, type: boolean, group: 4, ask: Do you want catering?}
  - {name: equipment, type: choice, list: true, optional: true, options: [projector, whiteboard, video link]}
  - {name: minutes, type: number, default: 30}
