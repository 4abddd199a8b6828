from numpy import array
def taille():
    n=0
    while n<3 or n>10:
        n=int(input("taille: "))
    return n
def Remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            x=input("x: ")
            while x not in [0,1]:
                x=input("x: ")
            G[i,j]=int(x)
def Voisins(G,l,c,i,j):
    nb=0-G[i,j]
    for p in range(i-1,i+2):
        for q in range(j-1,j+2):
            if (0<=p<l)and(0<=q<c):
                nb=nb+G[p,q]
    return nb
def Generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            nb=Voisins(G,l,c,i,j)
            N[i,j]=G[i,j]
            if nb<2 or nb>3:
                N[i,j]=0
            if nb==3:
                N[i,j]=1
def Afficher(G,l,c):
    for i in range(l):
        ch=""
        for j in range(c):
            if G[i,j]==1:
                ch=ch+"#"
            else:
                ch=ch+"-"
        print(ch)
l=taille()
c=taille()
G=array([[int]*c]*l)
N=array([[int]*c]*l)
Remplir(G,l,c)
g=0
while g<1 or g>10:
    g=int(input("g: "))
for k in range(g):
    Generation(G,l,c,N)
    nb=0
    for i in range(l):
        for j in range(c):
            G[i,j]=N[i,j]
            nb=nb+N[i,j]
Afficher(G,l,c)
print("Vivantes : "+str(nb))
