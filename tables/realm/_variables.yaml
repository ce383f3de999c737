realm_crawl:
  label: Realm Crawl
  values: ["no", "yes"]
  hidden: yes
camp_check:
  label: Campsite check
  values: [failed, made by 0 to 2, made by 3 to 5, made by 6 or more]
  default: made by 0 to 2
campsite:
  label: Campsite modifier
  range: -20 to 20
  default: 0
  hidden: yes
