from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("objectives", "0002_layout_goals"),
    ]

    operations = [
        migrations.AlterField(
            model_name="objective",
            name="goal",
            field=models.CharField(
                choices=[
                    ("animals_placed", "Animals on the ground"),
                    ("lab_animals_placed", "Animals from a lab on the ground"),
                    ("rescues_placed", "Rescued animals on the ground"),
                    ("species_shown", "Species on the ground"),
                    ("species_kept", "Species ever kept"),
                    ("pairs", "Breeding pairs"),
                    ("births", "Births"),
                    ("visitors_admitted", "Visitors admitted"),
                    ("upgrades", "Upgrades"),
                    ("building_units", "Units of a building"),
                    ("research_level", "Level of the research centre"),
                    ("cells_bought", "Cells bought"),
                    ("auction_sales", "Animals sold at auction"),
                    ("auction_purchases", "Animals won at auction"),
                    ("rations", "Rations in stock"),
                    ("campaigns", "Campaigns under way"),
                    ("twins", "Twinned cities"),
                    ("map_level", "Enlargements of the map"),
                    ("heliport", "Heliport"),
                    ("expeditions", "Expeditions ended"),
                    ("items_worn", "Items worn by the ranger"),
                    ("ranger_level", "Level of the ranger"),
                    ("animals_enriched", "Animals with enrichment that they like"),
                    ("habitats_named", "Habitats named"),
                    ("amenities", "Amenities on a walkway"),
                    ("companions", "Animals living with a companion"),
                    ("decorations_unlocked", "Decorations unlocked"),
                    ("best_welfare", "Highest welfare"),
                    ("thriving_habitats", "Thriving habitats"),
                    ("animals_named", "Animals named"),
                    ("animals_tested", "Animals whose genes are tested"),
                    ("rare_alleles", "Animals known to show or carry a rare coat"),
                    ("stars_bred", "Most stars of an animal born here"),
                    ("rare_coats_bred", "Rare coats bred"),
                ],
                max_length=40,
                verbose_name="goal",
            ),
        ),
    ]
