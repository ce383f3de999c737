# yaml-language-server: $schema=../../schemas/variables.json
# The sheet has a track for each of these. They are hidden so that the tables show no pickers for them.
posts: { label: Posts, range: 0-6, default: 0, hidden: yes }
daylight: { label: Daylight, range: 0-6, default: 6, hidden: yes }
grit: { label: Grit, range: 0-4, default: 3, hidden: yes }
finds: { label: Finds, range: 0-4, default: 0, hidden: yes }
