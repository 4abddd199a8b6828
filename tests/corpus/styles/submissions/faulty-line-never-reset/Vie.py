from numpy import array
#saisie
def saisie(x,y):
    n=int(input("n= "))
    while(n<x or n>y):
        n=int(input("n= "))
    return n
#remplissage
def remplir(G,l,c):
    for i in range(0,l):
        for j in range(0,c):
            G[i,j]=saisie(0,1)
#les voisins
def voisins(G,l,c,i,j):
    v=0
    for a in range(max(0,i-1),min(l-1,i+1)+1):
        for b in range(max(0,j-1),min(c-1,j+1)+1):
            if(G[a,b]==1):
                v=v+1
    if(G[i,j]==1):
        v=v-1
    return v
#generation suivante
def generation(G,l,c,N):
    for i in range(0,l):
        for j in range(0,c):
            v=voisins(G,l,c,i,j)
            if(v<2 or v>3 or (v==2 and G[i,j]==0)):
                N[i,j]=0
            else:
                N[i,j]=1
#affichage
def afficher(G,l,c):
    ch=""
    for i in range(0,l):
        for j in range(0,c):
            if(G[i,j]==1):
                ch=ch+"#"
            else:
                ch=ch+"."
        print(ch)
#programme principal
l=saisie(3,10)
c=saisie(3,10)
G=array([[int()]*c]*l)
N=array([[int()]*c]*l)
remplir(G,l,c)
g=saisie(1,10)
for k in range(0,g):
    generation(G,l,c,N)
    G=N.copy()
afficher(G,l,c)
nb=0
for x in G.flat:
    nb=nb+x
print("Vivantes :",nb)
