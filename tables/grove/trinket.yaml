title: Wanderers' Trinkets
about: What two people with nothing press into your hand.
rows:
  - a teacup mended with someone's wedding ring
  - a key to a house now under a lake
  - seeds labelled “not before I am dead”
  - a rubbing of a headstone with your name
  - one knitted mitten with six fingers
  - a whistle that only moths answer
  - the last page of a stranger's confession
  - a jar of honey, black and still warm
  - a wooden heron that turns to face rain
  - half a ferry token, bitten through
  - a map of this forest, showing a city
  - a spoon stolen from a queen's funeral
  - spectacles with a pressed violet in each lens
  - a bell whose clapper is a milk tooth
  - a pine cone that opens when someone lies
  - an invitation to a wedding, ninety years late
  - a dog's collar, which they cannot talk about
  - a candle stub that smells of your childhood kitchen
  - a rusted spike, plainly from your own fence
  - a soup recipe with one ingredient scratched out
