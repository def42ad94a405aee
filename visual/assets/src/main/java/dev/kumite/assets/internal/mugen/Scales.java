package dev.kumite.assets.internal.mugen;

import dev.kumite.assets.internal.Plain;

/**
 * How a character's numbers became a fighter's.
 *
 * @param cmPerPixel centimetres in one unit of the character's positions and speeds
 * @param heightCm how tall it stands
 * @param health its health
 * @param damage the health that one point of its damage takes
 */
public record Scales(double cmPerPixel, int heightCm, int health, double damage) {
    String describe() {
        return "Scales: a pixel is " + Plain.number(cmPerPixel) + " cm, for a height of " + heightCm
                + " cm. Damage is multiplied by " + Plain.number(damage) + ", and health is " + health + ".";
    }
}
