id: speech
terms: [speech to text, text to speech, speech recognition, transcription, transcribe, voice input, voice mode, voice command, dictation, tts]
aims: [add, change, improve]
examples:
  - Let me talk to it instead of typing
  - Read the replies aloud
  - Turn meeting recordings into text
  - Dictate through the microphone with Whisper
questions:
  - id: voice_engine
    unless: [whisper, elevenlabs, deepgram, local]
    gap: choice
    importance: required
    header: Engine
    text: Should speech be handled on the device, or by a cloud service?
    why: It trades privacy against quality.
    options:
      - { label: On the device, description: Private and free., recommended: true }
      - { label: Cloud service, description: Paid by use. }
    assumption: The project's existing speech engine is used, or else the device's.
  - id: voice_live
    unless: [real time, realtime, streaming]
    gap: choice
    header: Timing
    text: Must it stream in real time, or work on recorded clips?
    why: Live audio needs streaming.
    assumption: It works on whole clips, started by the person.
  - id: voice_languages
    unless: [english]
    gap: boundary
    header: Languages
    text: Which spoken languages must work?
    why: Engines vary widely by language.
    assumption: Only the app's present language is supported.
