"""Run by the Python that has QGIS: draws GeoJSON from a memory layer, with and without labels."""

import json
import os
import sys
import time
from statistics import median

from qgis import core
from qgis.PyQt.QtCore import QSize

clock = getattr(time, os.environ["BENCH_CLOCK"])
application = core.QgsApplication([], False)
application.initQgis()
WIDTH, HEIGHT = 1600, 1000
# In pixels across. Marchland names no smaller region of the mainland.
SMALLEST_LABELLED = 20


def draw(layer, extent, dpi=96):
    """At 96 dpi the usual outline is just under a pixel wide, which Qt draws far quicker."""
    settings = core.QgsMapSettings()
    # QGIS's own canvas adds this to the default flags. It simplifies shapes as it draws them.
    settings.setFlag(core.Qgis.MapSettingsFlag.UseRenderingOptimization)
    settings.setLayers([layer])
    settings.setOutputSize(QSize(WIDTH, HEIGHT))
    settings.setOutputDpi(dpi)
    settings.setExtent(extent)
    began, job = clock(), core.QgsMapRendererSequentialJob(settings)
    job.start()
    job.waitForFinished()
    return clock() - began, job.renderedImage()


def redraw(*arguments):
    return median(draw(*arguments)[0] for _ in range(7))


def add_labels(layer, extent):
    """Names with halos, in QGIS's quickest way: one place to try, and none for a small region."""
    labels, text, halo = (
        core.QgsPalLayerSettings(),
        core.QgsTextFormat(),
        core.QgsTextBufferSettings(),
    )
    halo.setEnabled(True)
    halo.setSize(1.3)
    text.setSize(10)
    for each in (halo, text):
        each.setSizeUnit(core.QgsUnitTypes.RenderPixels)
    text.setBuffer(halo)
    labels.setFormat(text)
    labels.fieldName = "name"
    # This is quicker than `minFeatureSize`.
    pixel = max(extent.width() / WIDTH, extent.height() / HEIGHT)
    is_large = core.QgsProperty.fromExpression(
        f"area($geometry) > {(SMALLEST_LABELLED * pixel) ** 2}"
    )
    labels.dataDefinedProperties().setProperty(core.QgsPalLayerSettings.Show, is_large)
    labels.placement = core.QgsPalLayerSettings.OverPoint
    labels.obstacleSettings().setIsObstacle(False)
    layer.setLabeling(core.QgsVectorLayerSimpleLabeling(labels))
    layer.setLabelsEnabled(True)


began = clock()
layer = core.QgsVectorLayer(sys.argv[1], "map", "ogr").materialize(core.QgsFeatureRequest())
_, image = draw(layer, whole := layer.extent())
figures = {"open": clock() - began, "redraw": redraw(layer, whole)}
figures["redraw_wide"] = redraw(layer, whole, 100)
assert len({image.pixel(x, 300) for x in range(WIDTH)}) > 2, "QGIS drew nothing"
close = core.QgsRectangle(whole)
close.scale(1 / 8, float(sys.argv[2]), -float(sys.argv[3]))
for key, extent in (("labelled", whole), ("labelled_close", close)):
    layer.setLabelsEnabled(False)
    _, bare = draw(layer, extent)
    add_labels(layer, extent)
    assert draw(layer, extent)[1] != bare, "QGIS drew no labels"
    figures[key] = redraw(layer, extent)
print(json.dumps(figures), flush=True)
os._exit(0)
