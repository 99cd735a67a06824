"""What each console does, for someone who is choosing one."""

from fullspread.quick import names

DUTIES = {
    names.COMMAND: "Coordinates, rerolls or takes over",
    names.HELM: "Dodges, attacks, and fights for position",
    names.TACTICAL: "Fires phasers and torpedoes",
    names.ENGINEERING: "Moves the power, and mends the shields",
    names.SENSORS: "Aims, and finds weak spots",
    names.COMMUNICATIONS: "Jams, and demands surrender",
    names.MEDICAL: "Steadies and treats the crew",
    names.SECURITY: "Leads damage control and raids",
    names.TRANSPORTERS: "Beams teams, raiders and survivors",
}
