from numpy import array
def saisir():
    global l,c
    l=int(input("donner le nombre de ligne"))
    while not 3<=l<=10:
        l=int(input("donner le nombre de ligne"))
    c=int(input("donner le nombre de colone"))
    while not 3<=c<=10:
        c=int(input("donner le nombre de colone"))
def remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            G[i,j]=int(input("donner la cellule"))
            while not 0<=G[i,j]<=1:
                G[i,j]=int(input("donner la cellule"))
#def voisins(G,l,c,i,j):

saisir()
G=array([[int]*c]*l)
remplir(G,l,c)
g=int(input("donner g"))
while not 1<=g<=10:
    g=int(input("donner g"))
