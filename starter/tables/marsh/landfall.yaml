# yaml-language-server: $schema=../../schemas/table.json
title: Landfall
about: Roll once, at the sixth post.
dice: d6
modifier: daylight + finds
rows:
  1-2: '**Too Late.** They have opened the windows. The bark will do for the next child.'
  3-4: '**A Long Night.** She lives, but talks in her sleep to someone under the water.'
  5-7: '**In Time.** The fever breaks by morning, and you never pay the toll again.'
  8+: '**Quits.** She sits up and names the owner of all that the marsh has kept. They come for it, and go in peace.'
