title: Government District Merchants
about: An office, or a business that feeds on one.
dice: d12
rows:
  - a licence office where slaying monsters needs the green form
  - an advocate who has never lost a living client
  - a tax office paying a tenth of whatever you can collect
  - a land registry with deeds to a street that nobody can find
  - a customs shed selling off this month's confiscations
  - a herald who can find you a noble ancestor by morning
  - a bail agent looking for a client who turned into mist
  - a mint that has already struck coins with the next ruler's face
  - a professional queuer, now third in line for the magistrate
  - a courthouse hiring champions for trial by combat
  - a passport clerk with a stamp for the land of the dead
  - an inspector of weights whose standard pound is getting lighter
