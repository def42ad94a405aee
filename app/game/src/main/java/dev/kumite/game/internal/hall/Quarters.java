package dev.kumite.game.internal.hall;

/** The hall's two rooms. The gate of each leads to the other. */
public final class Quarters {
    private static final String STONE_LANTERN = "lantern size=60,165";
    private static final String STREET_LAMP = "lantern size=44,270 colour=383048 accent=ffc070";

    /** Where everybody arrives. */
    public static final Quarter COURTYARD = new Quarter("1", "Courtyard", 24, 13, """
                    sky: 3a3480
                    dusk: dc7890
                    horizon: ffc488
                    sun: ffd4a0
                    shade: a498c0
                    rim: ffb060
                    floor: b49c84
                    trim: c8372d
                    land: 66805a
                    light: -105, 38
                    disc: 14, 5, 2.5
                    haze: 7000
                    paving: slabs
                    weather: petals
                    weather-colour: ffc4d8
                    prop-hall: hall at=-330,520 size=1150,520,480
                    prop-wing: hall at=-1560,620 size=900,430,420
                    prop-rail: fence at=-880,0 size=660
                    prop-rail-right: fence at=180,0 size=560
                    prop-rail-middle: fence at=-325,0 size=450,96,14
                    prop-rail-end: fence at=1070,0 size=280,96,14
                    prop-banners: banner at=-760,150 size=56,350
                    prop-banner: banner at=110,150 size=56,350
                    prop-path-left: lantern at=520,420 size=56,150
                    prop-path-right: lantern at=880,420 size=56,150
                    prop-second-gate: gate at=700,750 size=480,380
                    prop-third-gate: gate at=700,1400 size=480,380
                    prop-cherries: tree at=1230,330 pair size=520,470 colour=ffa8c8
                    prop-grove: tree at=1900,100 pair size=620,560 colour=f898bc
                    prop-side-trees: tree at=1560,-520 pair size=440,420 colour=ffb4d0
                    prop-side-hedge: bush at=1380,-250 pair size=190,85 colour=5c8048
                    prop-hedge: bush at=1420,-900 pair size=190,85 colour=5c8048
                    prop-pagoda: pagoda at=1700,2600 size=600,1150
                    prop-woods: pine at=0,2900 every=420 size=300,520 vary=0.8 colour=35584e
                    prop-hills: mountain at=1500,9000 every=4200 size=6500,900 vary=0.6 colour=4a4468 accent=4a4468
                    prop-peaks: mountain at=4600,17000 every=12000 size=13000,3300 vary=0.3 colour=54487c accent=ffffff
                    """)
            .gate("gate size=520,400", 7)
            .bench(-7.6f, -5.2f)
            .bench(-3.2f, -5.2f)
            .bench(1.2f, -5.2f)
            .bench(-8.6f, 1.2f)
            .bench(8.6f, 1.2f)
            .solid(STONE_LANTERN, -5.4f, -5.3f, 0.45f, 0.45f)
            .solid(STONE_LANTERN, -1, -5.3f, 0.45f, 0.45f)
            .solid(STONE_LANTERN, -10.7f, 1.1f, 0.45f, 0.45f)
            .solid(STONE_LANTERN, 10.7f, 1.1f, 0.45f, 0.45f);

    /** The quieter one. */
    public static final Quarter MARKET = new Quarter("2", "Night Market", 22, 11, """
                    sky: 0b1030
                    dusk: 44286a
                    horizon: a8407e
                    sun: 7884c8
                    shade: 8880a8
                    rim: 4ce0f0
                    pool: a08078
                    floor: 74707c
                    trim: c09040
                    land: 34364a
                    light: -140, 55
                    disc: -8, 6, 1.2
                    haze: 6000
                    stars: 500
                    paving: cobbles
                    weather: embers
                    weather-colour: ffd080
                    prop-noodles: house at=-60,330 size=520,640,320 colour=a05a50 accent=e8403c
                    prop-arcade: house at=420,350 size=420,800,320 colour=586890 accent=28c0c8
                    prop-laundry: house at=890,310 size=480,560,320 colour=906080 accent=b058e8
                    prop-tea-house: house at=-1200,340 size=500,520,320 colour=607868 accent=f0a030
                    prop-corner: house at=1400,330 size=520,700,320 colour=806858 accent=40b070
                    prop-ends: house at=1850,300 pair size=620,600,320 colour=586078 accent=e85890
                    prop-pink-sign: sign at=-300,130,130 size=56,170,12 colour=ff3d9a accent=ffe0f0
                    prop-blue-sign: sign at=215,150,150 size=52,150,12 colour=30d8f0 accent=e0ffff
                    prop-shop-sign: sign at=890,130,245 size=230,58,12 colour=b060ff accent=ff80c0
                    prop-noodle-sign: sign at=-60,140,250 size=250,60,12 colour=ffa030 accent=ffe060
                    prop-green-sign: sign at=-960,140,140 size=50,140,12 colour=50f090 accent=f0ffd0
                    prop-lanterns: garland at=0,10 size=760,350,24
                    prop-more-lanterns: garland at=760,10 size=760,350,24
                    prop-lane: garland at=-640,450 size=560,320,24
                    prop-far-lane: garland at=-640,950 size=700,330,26
                    prop-far-gate: gate at=-640,1500 size=480,380
                    prop-crates: crates at=1260,-260 pair
                    prop-skyline: tower at=300,7000 every=900 size=620,1150 vary=0.8 colour=303060 accent=80d8ff
                    """)
            .gate("gate size=520,400", -6.4f)
            .solid("stall colour=5a4038", -1.6f, -4.7f, 2.1f, 1)
            .solid("stall colour=5a4038 accent=2f7cc0", 8.8f, -4.7f, 2.1f, 1)
            .bench(1.8f, -4.4f)
            .bench(5.4f, -4.4f)
            .bench(-7.6f, 1)
            .bench(7.6f, 1)
            .solid(STREET_LAMP, -9.6f, 0.9f, 0.3f, 0.3f)
            .solid(STREET_LAMP, 9.6f, 0.9f, 0.3f, 0.3f)
            .solid("brazier", 3.6f, -4.5f, 0.5f, 0.5f);

    private Quarters() {}

    /** Returns the room that another's gate leads to. */
    public static Quarter beyond(Quarter room) {
        return room == COURTYARD ? MARKET : COURTYARD;
    }
}
