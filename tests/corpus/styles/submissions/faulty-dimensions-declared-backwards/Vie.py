from numpy import array
def saisir_taille():
    t=int(input("taille:"))
    while t<3 or 10<t:
        t=int(input("taille:"))
    return t
l=saisir_taille()
c=saisir_taille()
M=array([[int]*l]*c)
M2=array([[int]*l]*c)
def remplir(M,l,c):
    for i in range(l):
        for j in range(c):
            M[i,j]=int(input("element:"))
            while M[i,j]<0 or 1<M[i,j]:
                M[i,j]=int(input("element:"))
remplir(M,l,c)
def voisins(M,l,c,i,j):
    nb=0
    for k in range(l*c):
        a=k//c
        b=k%c
        if i-1<=a<=i+1 and j-1<=b<=j+1 and M[a,b]==1:
            nb+=1
    return nb-M[i,j]
def generation(M,l,c,M2):
    for i in range(l):
        for j in range(c):
            nb=voisins(M,l,c,i,j)
            M2[i,j]=0
            if nb==2:
                M2[i,j]=M[i,j]
            if nb==3:
                M2[i,j]=1
def afficher(M,l,c):
    for i in range(l):
        ch=""
        for j in range(c):
            if M[i,j]==1:
                ch+="#"
            else:
                ch+="-"
        print(ch)
g=int(input("g:"))
while g<1 or 10<g:
    g=int(input("g:"))
for i in range(g):
    generation(M,l,c,M2)
    M=M2.copy()
afficher(M,l,c)
print("Vivantes :",M.sum())
