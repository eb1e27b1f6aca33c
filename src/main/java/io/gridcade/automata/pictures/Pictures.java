package io.gridcade.automata.pictures;

import com.google.common.base.Ascii;
import com.google.common.primitives.Ints;
import io.gridcade.automata.EngineChoice;
import io.gridcade.automata.Universe;
import io.gridcade.automata.cells.AutomatonException;
import io.gridcade.automata.cells.Box;
import io.gridcade.automata.cells.CellStates;
import io.gridcade.automata.cells.Interrupts;
import io.gridcade.automata.cells.Point;
import io.gridcade.automata.cells.Raster;
import io.gridcade.automata.objects.Identifier;
import io.gridcade.automata.rules.LifeLike;
import io.gridcade.automata.rules.Rule;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Draws a universe as a PNG, or one period of it as an animated GIF. */
public final class Pictures {
  private static final int WANTED_SIDE = 600;
  private static final int LONGEST_SIDE = 2000;
  private static final int LARGEST_CELL = 16;
  private static final int SMALLEST_SPACED_CELL = 6;
  private static final int MOST_FRAMES = 600;
  private static final int MOST_ANIMATED_CELLS = 50_000;
  private static final long MOST_PIXELS = 200_000_000;
  private static final int FRAME_HUNDREDTHS = 10;
  private static final String GIF_METADATA = "javax_imageio_gif_image_1.0";

  private final Rule rule;
  private final Point corner;
  private final int scale;
  private final int columns;
  private final int rows;
  private final int cell;

  /** Frames a box, with a margin. One that is too large has a pixel for a square of cells. */
  private Pictures(Rule rule, Box box) {
    this.rule = rule;
    int shift = 0;
    while (box.width()
            .max(box.height())
            .shiftRight(shift)
            .compareTo(BigInteger.valueOf(LONGEST_SIDE))
        > 0) {
      shift++;
    }
    scale = shift;
    corner = box.first().scaled(-scale).minus(Point.of(1, 1));
    Point size = box.last().scaled(-scale).minus(corner).plus(Point.of(2, 2));
    columns = size.x().intValue();
    rows = size.y().intValue();
    cell = Ints.constrainToRange(WANTED_SIDE / Math.max(columns, rows), 1, LARGEST_CELL);
  }

  public static boolean isNamed(String fileName) {
    return fileName.matches("(?i).*\\.(png|gif)");
  }

  /**
   * Returns the picture that a file's name asks for.
   *
   * @throws AutomatonException if that is a GIF, and the pattern has no short period
   */
  public static byte[] of(Universe universe, String fileName) {
    boolean isGif = Ascii.toLowerCase(fileName).endsWith(".gif");
    List<CellStates> frames = isGif ? period(universe) : List.of(universe.states());
    Box box =
        frames.stream()
            .flatMap(states -> states.occupied().bounds().stream())
            .reduce((a, b) -> new Box(a.first().min(b.first()), a.last().max(b.last())))
            .orElse(new Box(Point.ORIGIN, Point.ORIGIN));
    Pictures pictures = new Pictures(universe.rule(), box);
    if ((long) pictures.columns * pictures.rows * pictures.cell * pictures.cell * frames.size()
        > MOST_PIXELS) {
      throw new AutomatonException(
          "the pattern is too large for a GIF of " + frames.size() + " frames; use .png");
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    ImageWriter writer = ImageIO.getImageWritersByFormatName(isGif ? "gif" : "png").next();
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      writer.setOutput(out);
      if (isGif) {
        pictures.animate(frames, writer);
      } else {
        writer.write(pictures.draw(frames.get(0)));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      writer.dispose();
    }
    return bytes.toByteArray();
  }

  /**
   * Returns the generations until the states come back, or until a gun or a puffer has come round.
   */
  private static List<CellStates> period(Universe start) {
    if (start.states().occupied().root.population > MOST_ANIMATED_CELLS) {
      throw new AutomatonException("a GIF has up to " + MOST_ANIMATED_CELLS + " cells; use .png");
    }
    EngineChoice choice =
        new EngineChoice(EngineChoice.Kind.AUTO, EngineChoice.mostMegabytes() / 4);
    List<CellStates> frames = new ArrayList<>();
    CellStates shape = start.states().centred();
    for (Universe now = start;
        frames.size() < MOST_FRAMES
            && now.cells().root.population <= 2 * start.cells().root.population + 5000; ) {
      frames.add(now.states());
      now = now.advance(BigInteger.ONE, choice);
      if (now.states().centred().equals(shape)
          && !(start.rule().blinks() && frames.size() % 2 == 1)) {
        return frames;
      }
    }
    int period =
        start.rule().transition() instanceof LifeLike ? Identifier.identify(start).period() : 0;
    if (period == 0 || period > frames.size()) {
      throw new AutomatonException(
          "a GIF shows one period, and this pattern has none of up to "
              + MOST_FRAMES
              + " generations; use .png");
    }
    return frames.subList(0, period);
  }

  private void animate(List<CellStates> frames, ImageWriter writer) throws IOException {
    writer.prepareWriteSequence(null);
    for (int index = 0; index < frames.size(); index++) {
      Interrupts.check();
      BufferedImage image = draw(frames.get(index));
      IIOMetadata metadata =
          writer.getDefaultImageMetadata(ImageTypeSpecifier.createFromRenderedImage(image), null);
      IIOMetadataNode root = (IIOMetadataNode) metadata.getAsTree(GIF_METADATA);
      ((IIOMetadataNode) root.getElementsByTagName("GraphicControlExtension").item(0))
          .setAttribute("delayTime", Integer.toString(FRAME_HUNDREDTHS));
      if (index == 0) {
        root.appendChild(loopForEver());
      }
      metadata.setFromTree(GIF_METADATA, root);
      writer.writeToSequence(new IIOImage(image, null, metadata), null);
    }
    writer.endWriteSequence();
  }

  private static IIOMetadataNode loopForEver() {
    IIOMetadataNode loop = new IIOMetadataNode("ApplicationExtension");
    loop.setAttribute("applicationID", "NETSCAPE");
    loop.setAttribute("authenticationCode", "2.0");
    loop.setUserObject(new byte[] {1, 0, 0});
    IIOMetadataNode extensions = new IIOMetadataNode("ApplicationExtensions");
    extensions.appendChild(loop);
    return extensions;
  }

  private BufferedImage draw(CellStates states) {
    int[] palette =
        IntStream.range(0, CellStates.MOST_STATES)
            .map(state -> rule.transition().colour(state < rule.states() ? state : 0))
            .toArray();
    BufferedImage image =
        new BufferedImage(
            columns * cell,
            rows * cell,
            BufferedImage.TYPE_BYTE_INDEXED,
            new IndexColorModel(
                Byte.SIZE, palette.length, palette, 0, false, -1, DataBuffer.TYPE_BYTE));
    Raster raster = Raster.of(states, corner, scale, columns, rows);
    int[] line = new int[image.getWidth()];
    for (int y = 0; y < image.getHeight(); y++) {
      for (int x = 0; x < line.length; x++) {
        boolean isGap = cell >= SMALLEST_SPACED_CELL && (x % cell == 0 || y % cell == 0);
        line[x] = isGap ? 0 : raster.get(x / cell, y / cell);
      }
      image.getRaster().setSamples(0, y, line.length, 1, 0, line);
    }
    return image;
  }
}
