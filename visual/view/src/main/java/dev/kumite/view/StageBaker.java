package dev.kumite.view;

import dev.kumite.view.internal.colour.Colours;
import dev.kumite.view.internal.prop.Face;
import dev.kumite.view.internal.prop.Face.Corner;
import dev.kumite.view.internal.prop.Face.Finish;
import dev.kumite.view.internal.prop.Mason;
import dev.kumite.view.internal.prop.Mason.Lamp;
import dev.kumite.view.internal.prop.Prop;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Builds a stage's faces, and bakes the sun, the lamps and the haze into their colours. */
final class StageBaker {
    /** Within this distance of the arena there is no haze. */
    private static final float CLEAR_AIR = 500;

    /** Props beyond this distance from the arena cast no shadow. */
    private static final float SHADOW_REACH = 1500;

    private static final float SHADOW_HEIGHT = 0.8f;
    private static final float SUNLIGHT = 0.62f;
    private static final float HIGHEST_EYE = 900;

    /** Every corner is tried against every lamp, so only this many light anything: the nearest to the arena's middle. */
    private static final int MAX_LAMPS = 256;

    final Triangles floor = new Triangles();
    final Triangles plainFloor = new Triangles();
    final Triangles backdrop = new Triangles();
    final Triangles shadows = new Triangles();
    final Triangles veils = new Triangles();

    private final Ground ground;
    private final StageLook look;
    private final List<Lamp> lamps;

    StageBaker(Ground ground, StageLook look) {
        this.ground = ground;
        this.look = look;
        var arena = new Floor(ground, look);
        Mason mason = props(ground, look, arena.level);
        float behind = behind(ground);
        lamps = nearest(mason.lamps());
        lamps.add(new Lamp(new Vector3f(0, 150, 0), look.pool, ground.halfWidth() * 2));
        List<Face> standing = new ArrayList<>(mason.faces());
        standing.addAll(arena.sides);
        look.weather.scatter(ground, look.weatherColour, standing);
        // Nearest first, so that what is hidden fails the depth test before it is coloured.
        standing.sort(
                Comparator.comparingDouble(face -> face.corners().get(0).place().lengthSquared()));
        arena.top.forEach(face -> add(face, floor));
        arena.plainTop.forEach(face -> add(face, plainFloor));
        for (Face face : standing) {
            add(face, face.finish() == Finish.VEIL ? veils : backdrop);
            cast(face, behind);
        }
        for (Triangles layer : arena.isRaised() ? List.of(backdrop) : List.of(floor, plainFloor)) {
            Sky.land(look, arena.level).forEach(face -> add(face, layer));
        }
        Sky.dome(look).forEach(face -> backdrop.add(face.corners(), 0));
    }

    /** Returns whether a look has too many props for them all to be built. */
    static boolean overflows(Ground ground, StageLook look) {
        return props(ground, look, 0).faces().size() >= Prop.MAX_FACES;
    }

    private static Mason props(Ground ground, StageLook look, float level) {
        var mason = new Mason();
        var site = new Prop.Site(behind(ground), ground.halfWidth() + 600, level, ground.orbits());
        look.props.forEach(prop -> prop.build(mason, site));
        return mason;
    }

    /** Returns how far from the centre the props start. */
    private static float behind(Ground ground) {
        return ground.orbits() ? ground.clearing() + 100 : ground.halfDepth() + 30;
    }

    private static List<Lamp> nearest(List<Lamp> lamps) {
        return lamps.stream()
                .sorted(Comparator.comparingDouble(lamp -> lamp.place().lengthSquared()))
                .limit(MAX_LAMPS)
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private void add(Face face, Triangles into) {
        Vector3f normal = face.normal();
        Vector3fc point = face.corners().get(0).place();
        if (normal.lengthSquared() == 0 || (face.finish() == Finish.MATT && isNeverSeen(normal, point))) {
            return;
        }
        if (face.finish() == Finish.CLOTH && normal.dot(point) > 0) {
            normal.negate();
        }
        List<Corner> lit = new ArrayList<>();
        for (Corner corner : face.corners()) {
            int colour = corner.colour();
            if (face.finish() == Finish.MATT || face.finish() == Finish.CLOTH) {
                colour = hazed(lit(corner, normal, face.finish()), corner.place(), 1);
            } else if (face.finish() == Finish.BRIGHT) {
                colour = hazed(colour, corner.place(), 0.3f);
            }
            lit.add(new Corner(corner.place(), colour, corner.opacity(), corner.motion()));
        }
        into.add(lit, face.phase());
        if (face.finish() == Finish.CLOTH) {
            Collections.reverse(lit);
            into.add(lit, face.phase());
        }
    }

    /** Returns whether a face has its back to every place that the camera goes. */
    private boolean isNeverSeen(Vector3fc normal, Vector3fc point) {
        float up = Math.max(0, normal.y() * HIGHEST_EYE);
        float across = ground.orbits()
                ? ground.clearing() * (float) Math.hypot(normal.x(), normal.z())
                : Math.abs(normal.x()) * ground.halfWidth()
                        + Math.max(-normal.z() * ground.halfDepth(), normal.z() * 8 * ground.halfWidth());
        return up + across < normal.dot(point);
    }

    private int lit(Corner corner, Vector3fc normal, Finish finish) {
        Vector3fc place = corner.place();
        float facing = normal.dot(look.toSun);
        float sun = finish == Finish.CLOTH ? 0.35f + 0.5f * Math.abs(facing) : Ease.unit(facing * 1.15f + 0.08f);
        var light = new Vector3f();
        shine(light, look.shade, 0.86f + 0.14f * normal.y());
        shine(light, look.sun, SUNLIGHT * sun);
        var lamplight = new Vector3f();
        for (Lamp lamp : lamps) {
            if (place.distanceSquared(lamp.place()) < lamp.reach() * lamp.reach()) {
                float near = 1 - place.distance(lamp.place()) / lamp.reach();
                shine(lamplight, lamp.colour(), near * near);
            }
        }
        // Lamps that stand close together must not bleach what is between them.
        light.fma(1.3f / (1 + lamplight.get(lamplight.maxComponent())), lamplight);
        int own = corner.colour();
        return level(Colours.red(own) * light.x) << 16
                | level(Colours.green(own) * light.y) << 8
                | level(Colours.blue(own) * light.z);
    }

    private static void shine(Vector3f light, int colour, float strength) {
        light.add(Colours.red(colour) * strength, Colours.green(colour) * strength, Colours.blue(colour) * strength);
    }

    private static int level(float part) {
        return Math.round(Ease.unit(part) * 255);
    }

    /** Haze lies thickest low down, which parts each ridge from the one behind it. */
    private int hazed(int colour, Vector3fc place, float strength) {
        float distance = Math.max(0, place.length() - ground.halfWidth() - CLEAR_AIR);
        float high = Ease.clamp(place.y() / (place.length() + 1) * 7, -0.6f, 1);
        float lost = 1 - (float) Math.pow(0.5, distance / look.haze * (1.3f - 0.8f * high));
        return Colours.mix(colour, Colours.mix(look.horizon, look.dusk, high), strength * lost);
    }

    private void cast(Face face, float behind) {
        boolean solid = face.finish() == Finish.CLOTH
                || (face.finish() == Finish.MATT && face.normal().dot(look.toSun) > 0);
        if (!solid || face.corners().stream().anyMatch(corner -> corner.place().y() < -10)) {
            return;
        }
        List<Corner> flat = new ArrayList<>();
        for (Corner corner : face.corners()) {
            Vector3f place = new Vector3f(corner.place()).fma(-corner.place().y() / look.toSun.y(), look.toSun);
            if (corner.place().length() > behind + SHADOW_REACH) {
                return;
            }
            flat.add(
                    new Corner(place.setComponent(1, SHADOW_HEIGHT), 0, 1, new Vector3f(corner.motion()).mul(1, 0, 1)));
        }
        shadows.add(flat, face.phase());
    }
}
