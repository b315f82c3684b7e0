rootProject.name = "meadow"
