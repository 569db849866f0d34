package dev.assay.reports;

import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes one suite of JUnit XML, case by case. */
public final class Junit {
    private static final Pattern NOT_IN_XML =
            Pattern.compile("[^\\t\\n\\x20-\\x7E\\xA0-\\uD7FF\\uE000-\\uFFFD\\x{10000}-\\x{10FFFF}]");

    private final XMLStreamWriter xml;

    public enum Result {
        PASSED,
        FAILURE,
        ERROR
    }

    /** The message says why it did not pass. */
    public record Case(String group, String name, Result result, String message, String detail) {}

    /** How many cases there are of each result, which the format wants first. */
    public static final class Counts {
        private final Map<Result, Long> counts = new EnumMap<>(Result.class);

        public void add(Case each) {
            counts.merge(each.result(), 1L, Long::sum);
        }

        private String of(Result... results) {
            return Long.toString(Arrays.stream(results)
                    .mapToLong(result -> counts.getOrDefault(result, 0L))
                    .sum());
        }
    }

    private Junit(XMLStreamWriter xml) {
        this.xml = xml;
    }

    public static void write(Writer out, String name, Counts counts, Stream<Case> cases) throws IOException {
        try {
            new Junit(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out))
                    .suite(name, counts, cases.iterator());
        } catch (XMLStreamException e) {
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e);
        }
        out.write("\n");
        out.flush();
    }

    private void suite(String name, Counts counts, Iterator<Case> cases) throws XMLStreamException {
        xml.writeStartDocument("UTF-8", "1.0");
        for (String element : List.of("testsuites", "testsuite")) {
            open(element, "name", name);
            xml.writeAttribute("tests", counts.of(Result.values()));
            xml.writeAttribute("failures", counts.of(Result.FAILURE));
            xml.writeAttribute("errors", counts.of(Result.ERROR));
        }
        while (cases.hasNext()) {
            Case each = cases.next();
            open("testcase", "classname", each.group());
            xml.writeAttribute("name", clean(each.name()));
            switch (each.result()) {
                case PASSED -> xml.writeStartElement("system-out");
                case FAILURE -> open("failure", "message", each.message());
                case ERROR -> open("error", "message", each.message());
            }
            xml.writeCharacters(clean(each.detail()));
            xml.writeEndElement();
            xml.writeEndElement();
        }
        xml.writeCharacters("\n");
        xml.writeEndDocument();
        xml.flush();
    }

    private void open(String element, String attribute, String value) throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement(element);
        xml.writeAttribute(attribute, clean(value));
    }

    private static String clean(String text) {
        return NOT_IN_XML.matcher(text).replaceAll("\uFFFD");
    }
}
