package dev.kumite.assets.internal.gltf;

import dev.kumite.assets.internal.Json;

/** How much of something a whole file may take. Each use counts, since a small file can name one large array many times. */
final class Budget {
    private final long limit;
    private final String unit;
    private long spent;

    Budget(long limit, String unit) {
        this.limit = limit;
        this.unit = unit;
    }

    void spend(long amount, Json user) {
        spent += amount;
        if (spent > limit) {
            throw user.refusal(
                    "is too large: with its " + amount + ", the model passes the limit of " + limit + " " + unit);
        }
    }
}
