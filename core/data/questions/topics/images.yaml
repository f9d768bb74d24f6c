id: images
terms: [photo gallery, image gallery, thumbnail, image editor, carousel, lightbox, image resizing]
aims: [add, change]
examples:
  - Show pictures in a grid
  - Crop and resize photos
  - A slideshow of product shots
  - Albums to browse my snaps
questions:
  - id: photo_source
    gap: choice
    importance: required
    header: Source
    text: "Where do the images come from: user uploads, a fixed folder or an outside service?"
    why: Uploads need storage and checks.
    assumption: The project's existing images are used.
  - id: photo_do
    gap: outcome
    header: Features
    text: Do people only browse them, or also crop, edit and organise them?
    why: Editing is a much larger job.
    assumption: People browse thumbnails and open a larger view.
  - id: photo_size
    gap: boundary
    header: Sizes
    text: Which sizes and formats are needed, and are the originals kept?
    why: Resizing loses detail for good.
    assumption: Originals are kept, and smaller copies are made for display.
