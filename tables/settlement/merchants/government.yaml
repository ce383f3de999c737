title: Government District Merchants
about: An office, or a business that feeds on one.
dice: d12
rows:
  - text: a licence office where slaying monsters needs the green form
    tags: [sells services]
  - text: an advocate who has never lost a living client
    tags: [sells services]
  - text: a tax office paying a tenth of whatever you can collect
    tags: [sells services]
  - text: a land registry with deeds to a street that nobody can find
    tags: [sells books]
  - text: a customs shed selling off this month's confiscations
    tags: [sells general]
  - text: a herald who can find you a noble ancestor by morning
    tags: [sells books]
  - text: a bail agent looking for a client who turned into mist
    tags: [sells services]
  - text: a mint that has already struck coins with the next ruler's face
    tags: [sells services]
  - text: a professional queuer, now third in line for the magistrate
    tags: [sells services]
  - text: a courthouse hiring champions for trial by combat
    tags: [sells services]
  - text: a passport clerk with a stamp for the land of the dead
    tags: [sells books]
  - text: an inspector of weights whose standard pound is getting lighter
    tags: [sells tools]
