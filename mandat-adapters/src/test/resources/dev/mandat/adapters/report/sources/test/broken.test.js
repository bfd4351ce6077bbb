require("absent")
