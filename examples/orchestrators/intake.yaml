analyst: intake
