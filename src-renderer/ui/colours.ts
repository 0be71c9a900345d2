export const PLAYER_COLOURS = ["#f3bb45", "#6fb7ff", "#6fe0a8", "#f59bd0"];
