id: calls
terms: [video call, voice call, video chat, screen sharing, webrtc, video conferencing]
aims: [add, change]
examples:
  - Let people meet face to face online
  - Remote consultations with camera and mic
  - Talk to teammates in an audio room
  - Host webinars in the app
questions:
  - id: call_size
    unless: [one to one]
    gap: measure
    importance: required
    header: People
    text: Are calls one-to-one or in groups, and of up to how many people?
    why: Groups need a media server.
    assumption: Calls are one-to-one.
  - id: call_service
    unless: [zoom, twilio, webrtc, livekit]
    gap: choice
    header: Service
    text: Should calls use an embedded service, your own WebRTC, or links to Zoom or Meet?
    why: It sets cost and upkeep.
    assumption: The project's call service is used, or else WebRTC.
