title: Disturbed While Resting
about: The worse your campsite, the more you add to the roll for a night in camp.
by: camp_check
rows:
  failed: "+5"
  made by 0 to 2: { text: "+3", tags: [margin 0] }
  made by 3 to 5: { text: "+1", tags: [margin 3] }
  made by 6 or more: { text: "+0", tags: [margin 6] }
