from numpy import array
def saisie():
    l=int(input("l= "))
    while not(3<=l<=10):
        l=int(input("l= "))
    c=int(input("c= "))
    while not(3<=c<=10):
        c=int(input("c= "))
def remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            G[i,j]=int(input("G= "))
            while not(G[i,j]==0 or G[i,j]==1):
                G[i,j]=int(input("G= "))
def voisins(G,l,c,i,j):
    nb=0
    for k in range(i-1,i+2):
        for h in range(j-1,j+2):
            if (k!=i or h!=j) and -1<k<l and -1<h<c and G[k,h]==1:
                nb=nb+1
    return nb
def generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            nb=voisins(G,l,c,i,j)
            if nb==3 or (G[i,j]==1 and nb==2):
                N[i,j]=1
            else:
                N[i,j]=0
def afficher(G,l,c):
    for i in range(l):
        for j in range(c):
            if G[i,j]==1:
                print("#",end="")
            else:
                print(".",end="")
        print()
#pp
G=array([[int()]*10]*10)
N=array([[int()]*10]*10)
saisie()
remplir(G,l,c)
g=int(input("g= "))
while not(1<=g<=10):
    g=int(input("g= "))
for k in range(g):
    generation(G,l,c,N)
    G=N.copy()
afficher(G,l,c)
print("Vivantes :",G.sum())
