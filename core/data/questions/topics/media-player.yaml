id: media-player
terms: [video player, audio player, music player, playback, podcast, playlist, video streaming]
aims: [add, change]
examples:
  - Let people watch lessons in the app
  - Listen to songs in the background
  - Embed clips on the page
  - Resume an episode where I stopped
questions:
  - id: player_source
    unless: [youtube, vimeo, spotify]
    gap: choice
    importance: required
    header: Source
    text: "Where does the media come from: your own files, a service like YouTube, or live streams?"
    why: Hosting needs storage and transcoding.
    options:
      - { label: Own files, description: Hosted or local., recommended: true }
      - { label: Embedded, description: From a service. }
      - { label: Live stream, description: Needs a streaming server. }
    assumption: The project's own files are played as they are.
  - id: player_controls
    gap: outcome
    header: Controls
    text: Which controls are needed beyond play and seek?
    why: Extras may need a custom player.
    type: checkbox
    options:
      - { label: Playlists, description: A queue of items. }
      - { label: Playback speed, description: Slower or faster. }
      - { label: Captions, description: From subtitle files. }
      - { label: Resume, description: Remembers the position. }
    assumption: The platform's standard controls are used.
  - id: player_access
    gap: boundary
    header: Access
    text: Can anyone play it, and should it work offline or in the background?
    why: Both limit how it is delivered.
    assumption: It plays online, under the app's existing access rules.
