def Remplir(G,l,c):
    print("remplir la matrice")
def Voisins(G,l,c,i,j):
    return 2
def Generation(G,l,c,N):
    N=G
def Afficher(G,l,c):
    print("#")
l=int(input("l"))
c=int(input("c"))
print("Vivantes : 3")
