"""What each station does, for someone who is choosing one."""

from fullspread.tactical import crew

DUTIES = {
    crew.COMMAND: "Sees every draft, and has the last word",
    crew.HELM: "Flies the ship, and dodges missiles",
    crew.TACTICAL: "Arms the weapons, and fires them",
    crew.ENGINEERING: "Divides the power each turn",
    crew.NAVIGATION: "Raises the shields each turn",
    crew.SENSORS: "Learns the enemy's secrets",
    crew.COMMUNICATIONS: "Hails, and leads damage control",
    crew.MEDICAL: "Chooses whom sickbay looks after",
}
