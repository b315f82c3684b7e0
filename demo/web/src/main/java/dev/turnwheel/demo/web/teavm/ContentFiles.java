package dev.turnwheel.demo.web.teavm;

import dev.turnwheel.demo.game.content.Content;
import java.util.Collection;
import org.teavm.extension.spi.resources.ResourcesPolicy;

/** Packs the game's creatures, items and floors into a page that reads them. */
public final class ContentFiles implements ResourcesPolicy {
    @Override
    public String[] supplyResources(Collection<? extends String> classes) {
        String folder = Content.class.getPackageName().replace('.', '/');
        return Content.FILES.stream()
                .filter(file -> classes.contains(Content.class.getName()))
                .map(file -> folder + "/" + file + ".txt")
                .toArray(String[]::new);
    }
}
