pluginManagement {
    repositories {
        mavenCentral()
    }
}

rootProject.name = "kotlin"
