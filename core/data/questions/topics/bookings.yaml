id: bookings
terms: [booking, reservation, appointment, time slot]
aims: [add, change]
examples:
  - Let clients book a session online
  - Reserve a table or a room
  - Patients pick a free time with the doctor
  - A scheduling site for my salon
  - Rent out equipment by the day
questions:
  - id: booking_slots
    gap: outcome
    importance: required
    header: Availability
    text: What is being booked, such as staff or rooms, and how is availability set?
    why: Availability rules prevent double booking.
    assumption: Staff set weekly hours with fixed slots, one booking in each.
  - id: booking_confirm
    unless: [deposit, instant]
    gap: choice
    header: Confirming
    text: When is a booking confirmed?
    why: Pending bookings must hold their slot.
    options:
      - { label: Instantly, description: Any free slot., recommended: true }
      - { label: After staff approval, description: Pending until then. }
      - { label: Once it is paid, description: Deposit or full price. }
    assumption: Bookings are confirmed instantly, without payment.
  - id: booking_cancel
    gap: boundary
    header: Cancelling
    text: Can people cancel or reschedule themselves, and up to how long before?
    why: Late changes leave empty slots.
    assumption: People can cancel or reschedule until 24 hours before.
  - id: booking_remind
    gap: choice
    header: Reminders
    text: Should people get reminders by email or SMS, or a calendar invite?
    why: Each needs an outside service.
    assumption: A confirmation is emailed, and nothing syncs.
