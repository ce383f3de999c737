likelihood:
  values: [impossible, highly unlikely, unlikely, possible, likely, highly likely, a certainty]
  default: possible
